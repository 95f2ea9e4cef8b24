CREATE TABLE `doorstep_payments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`work_report_id` integer NOT NULL,
	`author_id` integer NOT NULL,
	`amount_pence` integer NOT NULL,
	`method` text NOT NULL,
	`taken_on` text NOT NULL,
	`reversed` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`author_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `doorstep_payments_uid_unique` ON `doorstep_payments` (`uid`);--> statement-breakpoint
CREATE INDEX `doorstep_payments_by_work_report` ON `doorstep_payments` (`work_report_id`);--> statement-breakpoint
CREATE TABLE `quotes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`number` text,
	`state` text DEFAULT 'draft' NOT NULL,
	`customer_id` integer NOT NULL,
	`account_id` integer,
	`job_sheet_id` integer,
	`revises_id` integer,
	`work_report_id` integer,
	`type_of_work` text DEFAULT 'Repair' NOT NULL,
	`prices_include_vat` integer DEFAULT false NOT NULL,
	`is_for_business` integer DEFAULT false NOT NULL,
	`net_pence` integer DEFAULT 0 NOT NULL,
	`vat_pence` integer DEFAULT 0 NOT NULL,
	`total_pence` integer DEFAULT 0 NOT NULL,
	`deposit_pence` integer DEFAULT 0 NOT NULL,
	`sent_on` text,
	`valid_until` text,
	`accepted_on` text,
	`accepted_by` text DEFAULT '' NOT NULL,
	`accepted_how` text,
	`early_start` integer DEFAULT false NOT NULL,
	`declined_on` text,
	`decline_reason` text DEFAULT '' NOT NULL,
	`summary` text DEFAULT '' NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`lines` text DEFAULT '[]' NOT NULL,
	`terms` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`job_sheet_id`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`revises_id`) REFERENCES `quotes`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`work_report_id`) REFERENCES `work_reports`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `quotes_uid_unique` ON `quotes` (`uid`);--> statement-breakpoint
CREATE UNIQUE INDEX `quotes_number_unique` ON `quotes` (`number`);--> statement-breakpoint
CREATE INDEX `quotes_by_customer` ON `quotes` (`customer_id`);--> statement-breakpoint
CREATE INDEX `quotes_by_account` ON `quotes` (`account_id`);--> statement-breakpoint
CREATE INDEX `quotes_by_job_sheet` ON `quotes` (`job_sheet_id`);--> statement-breakpoint
CREATE INDEX `quotes_by_revised` ON `quotes` (`revises_id`);--> statement-breakpoint
CREATE INDEX `quotes_by_work_report` ON `quotes` (`work_report_id`);--> statement-breakpoint
CREATE INDEX `quotes_by_state` ON `quotes` (`state`,`valid_until`);--> statement-breakpoint
CREATE INDEX `quotes_by_sent` ON `quotes` (`sent_on`);--> statement-breakpoint
CREATE TABLE `unquoted_sheets` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`job_sheet_id` integer NOT NULL,
	FOREIGN KEY (`job_sheet_id`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `unquoted_sheets_uid_unique` ON `unquoted_sheets` (`uid`);--> statement-breakpoint
CREATE UNIQUE INDEX `unquoted_sheets_jobSheetId_unique` ON `unquoted_sheets` (`job_sheet_id`);--> statement-breakpoint
CREATE TABLE `xero_exports` (
	`invoice_id` integer,
	`credit_note_id` integer,
	`exported_on` text NOT NULL,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`credit_note_id`) REFERENCES `credit_notes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `xero_exports_invoiceId_unique` ON `xero_exports` (`invoice_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `xero_exports_creditNoteId_unique` ON `xero_exports` (`credit_note_id`);--> statement-breakpoint
ALTER TABLE `firm` ADD `xero_account_code` text DEFAULT '200' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `xero_tax_standard` text DEFAULT '20% (VAT on Income)' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `xero_tax_reduced` text DEFAULT '5% (VAT on Income)' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `xero_tax_zero` text DEFAULT 'Zero Rated Income' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `xero_tax_none` text DEFAULT 'No VAT' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `quote_valid_days` integer DEFAULT 30 NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `cancellation_notice` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `firm` ADD `cancellation_form` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `allocations` ADD `displaced_pence` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `documents_further_work` ON `documents` (`date`) WHERE (kind = 'job-sheet' and not instr(record, '"furtherWork":""'));--> statement-breakpoint
CREATE INDEX `history_of_setbacks` ON `history` (`record_id`) WHERE kind = 'visit' and json_extract(changes, '$.status.from') in ('no-access', 'needs-return') and action = 'changed';--> statement-breakpoint
CREATE INDEX `work_reports_uncosted` ON `work_reports` (`status`,`date_work_end`) WHERE cost_of_work_pence = 0 and invoice_number = '' and imported_as_done = 0;