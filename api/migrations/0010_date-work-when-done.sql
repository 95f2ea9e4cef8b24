CREATE TABLE `turns` (
	`user_id` integer NOT NULL,
	`queue` text NOT NULL,
	`number` integer NOT NULL,
	`done_at` integer NOT NULL,
	PRIMARY KEY(`user_id`, `queue`, `number`)
);
--> statement-breakpoint
ALTER TABLE `history` ADD `arrived_at` integer;--> statement-breakpoint
ALTER TABLE `history` ADD `attached_by` integer;