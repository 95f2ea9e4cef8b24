CREATE TABLE `forgotten_uids` (
	`uid` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`customer_id` integer NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `forgotten_uids_by_customer` ON `forgotten_uids` (`customer_id`);--> statement-breakpoint
CREATE INDEX `customers_forgotten` ON `customers` (`id`) WHERE forgotten_on is not null;--> statement-breakpoint
DROP TRIGGER `documents_are_never_deleted`;--> statement-breakpoint
CREATE TRIGGER `documents_are_never_deleted` BEFORE DELETE ON `documents`
WHEN NOT EXISTS (SELECT 1 FROM `customers` WHERE `id` = OLD.`customer_id` AND `forgotten_on` IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'An issued document cannot be deleted'); END;
