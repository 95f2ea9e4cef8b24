CREATE TABLE `credit_note_lines` (
	`id` integer PRIMARY KEY NOT NULL,
	`credit_note_id` integer NOT NULL,
	`invoice_line_id` integer NOT NULL,
	`quantity` integer NOT NULL,
	`net_pence` integer DEFAULT 0 NOT NULL,
	`vat_pence` integer DEFAULT 0 NOT NULL,
	`total_pence` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`credit_note_id`) REFERENCES `credit_notes`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`invoice_line_id`) REFERENCES `invoice_lines`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `credit_note_lines_by_note` ON `credit_note_lines` (`credit_note_id`);--> statement-breakpoint
CREATE INDEX `credit_note_lines_by_line` ON `credit_note_lines` (`invoice_line_id`);--> statement-breakpoint
CREATE TABLE `credit_notes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`invoice_id` integer NOT NULL,
	`number` text NOT NULL,
	`date` text NOT NULL,
	`net_pence` integer DEFAULT 0 NOT NULL,
	`vat_pence` integer DEFAULT 0 NOT NULL,
	`total_pence` integer DEFAULT 0 NOT NULL,
	`reason` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `credit_notes_uid_unique` ON `credit_notes` (`uid`);--> statement-breakpoint
CREATE UNIQUE INDEX `credit_notes_number_unique` ON `credit_notes` (`number`);--> statement-breakpoint
CREATE INDEX `credit_notes_by_invoice` ON `credit_notes` (`invoice_id`);--> statement-breakpoint
CREATE INDEX `credit_notes_by_date` ON `credit_notes` (`date`);--> statement-breakpoint
CREATE TABLE `invoice_lines` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`invoice_id` integer NOT NULL,
	`work_report_id` integer,
	`deposit_line_id` integer,
	`quantity` integer NOT NULL,
	`unit_price_pence` integer DEFAULT 0 NOT NULL,
	`vat_rate` integer,
	`net_pence` integer DEFAULT 0 NOT NULL,
	`vat_pence` integer DEFAULT 0 NOT NULL,
	`total_pence` integer DEFAULT 0 NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `invoice_lines_by_invoice` ON `invoice_lines` (`invoice_id`);--> statement-breakpoint
CREATE INDEX `invoice_lines_by_work_report` ON `invoice_lines` (`work_report_id`,`invoice_id`);--> statement-breakpoint
CREATE TABLE `invoices` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`number` text,
	`customer_id` integer,
	`account_id` integer,
	`is_deposit` integer DEFAULT false NOT NULL,
	`prices_include_vat` integer DEFAULT false NOT NULL,
	`invoice_again` integer DEFAULT false NOT NULL,
	`date` text,
	`tax_point` text,
	`due_date` text,
	`net_pence` integer DEFAULT 0 NOT NULL,
	`vat_pence` integer DEFAULT 0 NOT NULL,
	`total_pence` integer DEFAULT 0 NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`parties` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `invoices_uid_unique` ON `invoices` (`uid`);--> statement-breakpoint
CREATE UNIQUE INDEX `invoices_number_unique` ON `invoices` (`number`);--> statement-breakpoint
CREATE INDEX `invoices_by_customer` ON `invoices` (`customer_id`);--> statement-breakpoint
CREATE INDEX `invoices_by_account` ON `invoices` (`account_id`) WHERE account_id is not null;--> statement-breakpoint
CREATE INDEX `invoices_by_date` ON `invoices` (`date`);--> statement-breakpoint
CREATE TABLE `number_series` (
	`series` text PRIMARY KEY NOT NULL,
	`next` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `printouts` (
	`series` text NOT NULL,
	`record_id` integer NOT NULL,
	`path` text NOT NULL,
	PRIMARY KEY(`series`, `record_id`),
	FOREIGN KEY (`path`) REFERENCES `uploads`(`path`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `printouts_path_unique` ON `printouts` (`path`);--> statement-breakpoint
CREATE TABLE `uncharged_jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`work_report_id` integer NOT NULL,
	`reason` text NOT NULL,
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `uncharged_jobs_uid_unique` ON `uncharged_jobs` (`uid`);--> statement-breakpoint
CREATE UNIQUE INDEX `uncharged_jobs_workReportId_unique` ON `uncharged_jobs` (`work_report_id`);--> statement-breakpoint
CREATE TABLE `allocations` (
	`payment_id` integer NOT NULL,
	`invoice_id` integer NOT NULL,
	`amount_pence` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`payment_id`, `invoice_id`),
	FOREIGN KEY (`payment_id`) REFERENCES `payments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `allocations_by_invoice` ON `allocations` (`invoice_id`);--> statement-breakpoint
CREATE TABLE `open_balances` (
	`invoice_id` integer PRIMARY KEY NOT NULL,
	`due_date` text NOT NULL,
	`balance_pence` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `open_balances_by_due_date` ON `open_balances` (`due_date`,`balance_pence`);--> statement-breakpoint
CREATE TABLE `payments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`kind` text NOT NULL,
	`customer_id` integer,
	`account_id` integer,
	`amount_pence` integer DEFAULT 0 NOT NULL,
	`date` text NOT NULL,
	`method` text,
	`doorstep_uid` text,
	`reversed_on` text,
	`reversal_reason` text DEFAULT '' NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `payments_uid_unique` ON `payments` (`uid`);--> statement-breakpoint
CREATE UNIQUE INDEX `payments_doorstepUid_unique` ON `payments` (`doorstep_uid`);--> statement-breakpoint
CREATE INDEX `payments_by_date` ON `payments` (`date`);--> statement-breakpoint
CREATE INDEX `payments_by_customer` ON `payments` (`customer_id`);--> statement-breakpoint
CREATE INDEX `payments_by_account` ON `payments` (`account_id`) WHERE account_id is not null;--> statement-breakpoint
ALTER TABLE `firm` ADD `vat_number` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `usual_vat_rate` integer DEFAULT 20 NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `prices_include_vat` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `company_number` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `registered_office` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `bank_account_name` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `bank_sort_code` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `bank_account_number` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `payment_terms_days` integer DEFAULT 14 NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `price_list` text DEFAULT '[]' NOT NULL;