CREATE TABLE `push_subscriptions` (
	`device_id` integer PRIMARY KEY NOT NULL,
	`endpoint` text NOT NULL,
	`public_key` text NOT NULL,
	`auth_secret` text NOT NULL,
	`call_outs` integer DEFAULT false NOT NULL,
	`unsafe_appliances` integer DEFAULT false NOT NULL,
	`last_push_at` integer DEFAULT 0 NOT NULL,
	`trouble` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`device_id`) REFERENCES `devices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `push_subscriptions_endpoint_unique` ON `push_subscriptions` (`endpoint`);--> statement-breakpoint
CREATE TABLE `pushes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`device_id` integer NOT NULL,
	`topics` text NOT NULL,
	`state` text DEFAULT 'queued' NOT NULL,
	`priority` integer DEFAULT 0 NOT NULL,
	`queued_at` integer NOT NULL,
	`not_before` integer DEFAULT 0 NOT NULL,
	`tries` integer DEFAULT 0 NOT NULL,
	`tried_at` integer,
	`reason` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`device_id`) REFERENCES `push_subscriptions`(`device_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `pushes_in_order` ON `pushes` (`state`,`priority`,`id`);--> statement-breakpoint
CREATE INDEX `pushes_by_device` ON `pushes` (`device_id`);