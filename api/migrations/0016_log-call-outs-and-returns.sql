CREATE TABLE `call_outs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`work_report_id` integer NOT NULL,
	`author_id` integer NOT NULL,
	`reference` text NOT NULL,
	`is_new_customer` integer DEFAULT false NOT NULL,
	`received_at` integer NOT NULL,
	`seen` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`author_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `call_outs_uid_unique` ON `call_outs` (`uid`);--> statement-breakpoint
CREATE INDEX `call_outs_by_work_report` ON `call_outs` (`work_report_id`);--> statement-breakpoint
CREATE INDEX `call_outs_by_reference` ON `call_outs` (`reference`);--> statement-breakpoint
CREATE INDEX `call_outs_by_seen` ON `call_outs` (`seen`);--> statement-breakpoint
ALTER TABLE `firm` ADD `call_outs_allowed` integer DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE `visits` ADD `return_reason` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `visits` ADD `return_part` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `visits` ADD `return_minutes` integer;