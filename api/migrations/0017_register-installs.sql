CREATE TABLE `registrations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`work_report_id` integer,
	`document_id` integer,
	`warranty` text DEFAULT 'to-do' NOT NULL,
	`notification` text DEFAULT 'to-do' NOT NULL,
	`ticked_at` integer NOT NULL,
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`document_id`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `registrations_uid_unique` ON `registrations` (`uid`);--> statement-breakpoint
CREATE INDEX `registrations_by_work_report` ON `registrations` (`work_report_id`,`warranty`,`notification`);--> statement-breakpoint
CREATE INDEX `registrations_by_document` ON `registrations` (`document_id`,`warranty`,`notification`);--> statement-breakpoint
CREATE INDEX `registrations_by_ticked` ON `registrations` (`ticked_at`);--> statement-breakpoint
CREATE INDEX `documents_commissioning` ON `documents` (`work_report_id`,`customer_id`,`uid`) WHERE kind = 'commissioning-record';