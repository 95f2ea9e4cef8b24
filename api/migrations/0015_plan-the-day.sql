CREATE TABLE `handovers` (
	`work_report_id` integer NOT NULL,
	`visit_uid` text NOT NULL,
	`user_id` integer NOT NULL,
	`date_start` text NOT NULL,
	`date_end` text NOT NULL,
	`slot` text DEFAULT '' NOT NULL,
	`duration_minutes` integer NOT NULL,
	PRIMARY KEY(`work_report_id`, `visit_uid`, `user_id`),
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `firm` ADD `repair_minutes` integer DEFAULT 90 NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `service_minutes` integer DEFAULT 60 NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `install_minutes` integer DEFAULT 480 NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `other_minutes` integer DEFAULT 60 NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `working_days` text DEFAULT '[1,2,3,4,5]' NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `work_start` text DEFAULT '08:00' NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `work_end` text DEFAULT '17:00' NOT NULL;--> statement-breakpoint
ALTER TABLE `visits` ADD `duration_minutes` integer DEFAULT 60 NOT NULL;--> statement-breakpoint
-- Visits that are already booked take the usual length for their kind of work.
UPDATE `visits` SET `duration_minutes` = 90 WHERE `work_report_id` IN (SELECT `id` FROM `work_reports` WHERE `type_of_work` = 'Repair');--> statement-breakpoint
UPDATE `visits` SET `duration_minutes` = 480 WHERE `work_report_id` IN (SELECT `id` FROM `work_reports` WHERE `type_of_work` = 'Install');
