CREATE TABLE `document_voids` (
	`document_id` integer PRIMARY KEY NOT NULL,
	`reason` text DEFAULT '' NOT NULL,
	`replaced_by` text,
	`voided_at` integer NOT NULL,
	FOREIGN KEY (`document_id`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `office_deadlines` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`customer_id` integer NOT NULL,
	`gas_check_due` text,
	`records_before` integer NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `office_deadlines_uid_unique` ON `office_deadlines` (`uid`);--> statement-breakpoint
CREATE INDEX `office_deadlines_by_customer` ON `office_deadlines` (`customer_id`);--> statement-breakpoint
CREATE INDEX `documents_found_unsafe` ON `documents` (`customer_id`) WHERE (instr(record, '"safeToUse":"no"') or instr(record, '"tightness":"fail"'));