CREATE TABLE `message_topics` (
	`id` integer PRIMARY KEY NOT NULL,
	`message_id` integer NOT NULL,
	`customer_id` integer,
	`record_id` integer,
	`due_kind` text,
	`due_date` text,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `message_topics_by_message` ON `message_topics` (`message_id`);--> statement-breakpoint
CREATE INDEX `message_topics_by_customer` ON `message_topics` (`customer_id`);--> statement-breakpoint
CREATE INDEX `message_topics_by_record` ON `message_topics` (`record_id`);--> statement-breakpoint
CREATE TABLE `messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`state` text DEFAULT 'queued' NOT NULL,
	`priority` integer DEFAULT 0 NOT NULL,
	`queued_at` integer NOT NULL,
	`not_before` integer DEFAULT 0 NOT NULL,
	`tries` integer DEFAULT 0 NOT NULL,
	`tried_at` integer,
	`reason` text DEFAULT '' NOT NULL,
	`kind` text NOT NULL,
	`customer_id` integer,
	`account_id` integer,
	`author_id` integer,
	`dismissed` integer DEFAULT false NOT NULL,
	`period_from` text,
	`period_to` text,
	`to` text DEFAULT '' NOT NULL,
	`record_email` text DEFAULT '' NOT NULL,
	`subject` text DEFAULT '' NOT NULL,
	`attachments` text NOT NULL,
	`source` text NOT NULL,
	`text` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`author_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `messages_uid_unique` ON `messages` (`uid`);--> statement-breakpoint
CREATE INDEX `messages_by_state` ON `messages` (`state`,`priority`,`id`,`not_before`);--> statement-breakpoint
CREATE INDEX `messages_by_customer` ON `messages` (`customer_id`);--> statement-breakpoint
CREATE INDEX `messages_by_account` ON `messages` (`account_id`) WHERE account_id is not null;--> statement-breakpoint
ALTER TABLE `accounts` ADD `no_reminders` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `customers` ADD `no_reminders` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `message_wording` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `send_gas_records` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `remind_weeks_ahead` integer;--> statement-breakpoint
ALTER TABLE `firm` ADD `chase_after_days` integer;