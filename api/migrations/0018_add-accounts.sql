CREATE TABLE `accounts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`name` text DEFAULT '' NOT NULL,
	`address` text DEFAULT '' NOT NULL,
	`phone` text DEFAULT '' NOT NULL,
	`email` text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accounts_uid_unique` ON `accounts` (`uid`);--> statement-breakpoint
CREATE INDEX `accounts_by_details` ON `accounts` (`name`,`address`,`phone`,`email`);--> statement-breakpoint
CREATE TABLE `merges` (
	`kind` text NOT NULL,
	`gone_id` integer NOT NULL,
	`gone_uid` text NOT NULL,
	`into_id` integer NOT NULL,
	PRIMARY KEY(`kind`, `gone_id`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `merges_goneUid_unique` ON `merges` (`gone_uid`);--> statement-breakpoint
CREATE INDEX `merges_by_survivor` ON `merges` (`kind`,`into_id`);--> statement-breakpoint
DROP INDEX `customers_with_landlord`;--> statement-breakpoint
ALTER TABLE `customers` ADD `account_id` integer REFERENCES accounts(id);--> statement-breakpoint
ALTER TABLE `customers` ADD `forgotten_on` text;--> statement-breakpoint
CREATE INDEX `customers_by_account` ON `customers` (`account_id`) WHERE account_id is not null;--> statement-breakpoint
ALTER TABLE `history` ADD `account_id` integer;--> statement-breakpoint
CREATE INDEX `history_by_account` ON `history` (`account_id`) WHERE account_id is not null;--> statement-breakpoint
ALTER TABLE `work_reports` ADD `order_number` text DEFAULT '' NOT NULL;