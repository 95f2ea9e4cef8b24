-- Each return so far opened a round, which the visits booked after it joined.
UPDATE `visits` SET `round` = (
	SELECT count(*) FROM `visits` AS `opener`
	WHERE `opener`.`work_report_id` = `visits`.`work_report_id` AND `opener`.`is_return` AND `opener`.`id` <= `visits`.`id`
) WHERE `work_report_id` IN (SELECT `work_report_id` FROM `visits` WHERE `is_return`);
