-- Customers share an account only if all four fields agree to the letter, so each reads what it did.
INSERT INTO `accounts` (`uid`, `name`, `address`, `phone`, `email`)
SELECT
	lower(hex(randomblob(4)) || '-' || hex(randomblob(2)) || '-4' || substr(hex(randomblob(2)), 2) || '-8' || substr(hex(randomblob(2)), 2) || '-' || hex(randomblob(6))),
	`landlord_name`, `landlord_address`, `landlord_phone`, `landlord_email`
FROM `customers`
WHERE (`landlord_name`, `landlord_address`, `landlord_phone`, `landlord_email`) <> ('', '', '', '')
GROUP BY `landlord_name`, `landlord_address`, `landlord_phone`, `landlord_email`
ORDER BY min(`id`);--> statement-breakpoint
UPDATE `customers` SET `account_id` = (
	SELECT `id` FROM `accounts`
	WHERE (`name`, `address`, `phone`, `email`) = (`landlord_name`, `landlord_address`, `landlord_phone`, `landlord_email`)
) WHERE (`landlord_name`, `landlord_address`, `landlord_phone`, `landlord_email`) <> ('', '', '', '');--> statement-breakpoint
ALTER TABLE `customers` DROP COLUMN `landlord_name`;--> statement-breakpoint
ALTER TABLE `customers` DROP COLUMN `landlord_address`;--> statement-breakpoint
ALTER TABLE `customers` DROP COLUMN `landlord_phone`;--> statement-breakpoint
ALTER TABLE `customers` DROP COLUMN `landlord_email`;