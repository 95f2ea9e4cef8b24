CREATE TRIGGER `index_added_appliance` AFTER INSERT ON `appliances` BEGIN
	INSERT INTO `customers_to_index` VALUES (new.`customer_id`) ON CONFLICT DO NOTHING;
END;--> statement-breakpoint
CREATE TRIGGER `index_changed_appliance` AFTER UPDATE OF `serial_number`, `customer_id` ON `appliances` BEGIN
	INSERT INTO `customers_to_index` VALUES (old.`customer_id`), (new.`customer_id`) ON CONFLICT DO NOTHING;
END;--> statement-breakpoint
CREATE TRIGGER `index_deleted_appliance` AFTER DELETE ON `appliances` BEGIN
	INSERT INTO `customers_to_index` VALUES (old.`customer_id`) ON CONFLICT DO NOTHING;
END;--> statement-breakpoint
-- The indexed text now has each phone number as it is dialled, and the appliances' serial numbers.
INSERT OR IGNORE INTO `customers_to_index` SELECT `id` FROM `customers`;
