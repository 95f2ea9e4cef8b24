CREATE TABLE `unit_stamps` (
	`kind` text NOT NULL,
	`id` integer NOT NULL,
	`stamp` text NOT NULL,
	PRIMARY KEY(`kind`, `id`)
);
--> statement-breakpoint
ALTER TABLE `stamps` ADD `base` text;