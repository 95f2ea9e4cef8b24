CREATE TABLE `date_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer NOT NULL,
	`appliance_id` integer,
	`field` text NOT NULL,
	`cause` text NOT NULL,
	`day` text,
	`work_report_id` integer,
	`ends_on` text,
	`finished_on` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`appliance_id`) REFERENCES `appliances`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `date_entries_by_customer` ON `date_entries` (`customer_id`);--> statement-breakpoint
CREATE INDEX `date_entries_by_appliance` ON `date_entries` (`appliance_id`);--> statement-breakpoint
CREATE INDEX `date_entries_by_work_report` ON `date_entries` (`work_report_id`);--> statement-breakpoint
ALTER TABLE `appliances` ADD `last_serviced` text;--> statement-breakpoint
ALTER TABLE `appliances` ADD `due_from` text;--> statement-breakpoint
ALTER TABLE `work_reports` ADD `covers` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
-- Each job gets what its type and words meant until now, as `usualCovers` has it.
WITH `meant` AS (
	SELECT `id`,
		CASE
			WHEN `type_of_work` = 'Other' THEN ''
			WHEN `work_carried_out` LIKE '%fire service%' THEN iif(`work_carried_out` LIKE '%boiler%', '"boiler-service","fire-service"', '"fire-service"')
			WHEN `type_of_work` = 'Service' AND `work_carried_out` LIKE '%gas safety check%' AND `work_carried_out` NOT LIKE '%servic%' THEN ''
			WHEN (SELECT max(`type` = 'Fire') AND NOT max(`type` = 'Boiler') FROM `appliances` WHERE `customer_id` = `work_reports`.`customer_id` AND NOT `removed`) THEN '"fire-service"'
			ELSE '"boiler-service"'
		END AS `services`,
		`work_carried_out` LIKE '%gas safety%' OR `work_carried_out` LIKE '%gas check%' OR `work_carried_out` LIKE '%cp12%' AS `names_gas`
	FROM `work_reports` WHERE `type_of_work` <> 'Repair'
)
UPDATE `work_reports` SET `covers` = '[' || ltrim(`services` || iif(`names_gas`, ',"gas-safety"', ''), ',') || ']'
FROM `meant` WHERE `meant`.`id` = `work_reports`.`id`;--> statement-breakpoint
-- Where a date was last moved by a job that is still done, history says what it was before. So that job can be undone too.
WITH `last_changes` AS (
	SELECT max(`history`.`id`), `record_id` AS `customer_id`, `at`, `change`.`key` AS `field`, `change`.`value` ->> 'from' AS `before`, `change`.`value` ->> 'to' AS `after`
	FROM `history`, json_each(`history`.`changes`) AS `change`
	WHERE `kind` = 'customer' AND `action` = 'changed' AND `change`.`key` IN ('lastService', 'lastFireService', 'boilerInstallDate')
	GROUP BY `record_id`, `change`.`key`
), `moves` AS MATERIALIZED (
	SELECT `last_changes`.*, (
		SELECT `job`.`id` FROM `history` AS `beside` JOIN `work_reports` AS `job` ON `job`.`id` = `beside`.`work_report_id`
		WHERE `beside`.`customer_id` = `last_changes`.`customer_id` AND `beside`.`at` = `last_changes`.`at` AND `beside`.`source` <> 'import'
			AND `job`.`customer_id` = `last_changes`.`customer_id` AND `job`.`status` = 'done' AND `job`.`type_of_work` IN ('Service', 'Install')
	) AS `job_id`
	FROM `last_changes` WHERE `after` > ifnull(`before`, '')
)
INSERT INTO `date_entries` (`customer_id`, `field`, `cause`, `day`, `work_report_id`, `ends_on`, `finished_on`)
SELECT `customer_id`, `field`, 'start', `before`, NULL, NULL, NULL FROM `moves` WHERE `job_id` IS NOT NULL
UNION ALL
SELECT `customer_id`, `field`, 'job', `after`, `job_id`, (SELECT max(`date_end`) FROM `visits` WHERE `work_report_id` = `job_id` AND `status` = 'done'), `after`
FROM `moves` WHERE `job_id` IS NOT NULL;
