ALTER TABLE `visits` ADD `round` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `visits` ADD `dismissed` integer DEFAULT false NOT NULL;