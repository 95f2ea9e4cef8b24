CREATE TABLE `customer_surnames` (
	`id` integer PRIMARY KEY NOT NULL,
	`sort_key` text
);
--> statement-breakpoint
CREATE INDEX `customer_surnames_in_order` ON `customer_surnames` (`sort_key`);--> statement-breakpoint
INSERT OR IGNORE INTO `customers_to_index` SELECT `id` FROM `customers`;
