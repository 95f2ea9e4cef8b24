CREATE TRIGGER `invoices_never_change` BEFORE UPDATE OF `id`, `rowid`, `uid`, `version`, `number`, `is_deposit`, `prices_include_vat`, `invoice_again`, `date`, `tax_point`, `due_date`, `net_pence`, `vat_pence`, `total_pence`, `notes`, `parties` ON `invoices`
WHEN OLD.`number` IS NOT NULL
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
-- Only a merge gives it another owner.
CREATE TRIGGER `invoices_keep_their_owner` BEFORE UPDATE OF `customer_id`, `account_id` ON `invoices`
WHEN OLD.`number` IS NOT NULL AND NOT (
(NEW.`customer_id` IS OLD.`customer_id` OR EXISTS (SELECT 1 FROM `merges` WHERE `kind` = 'customer' AND `gone_id` = OLD.`customer_id` AND `into_id` = NEW.`customer_id`))
AND (NEW.`account_id` IS OLD.`account_id` OR EXISTS (SELECT 1 FROM `merges` WHERE `kind` = 'account' AND `gone_id` = OLD.`account_id` AND `into_id` = NEW.`account_id`)))
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
-- INSERT OR REPLACE deletes a row without firing the trigger on deletion.
CREATE TRIGGER `invoices_are_never_replaced` BEFORE INSERT ON `invoices`
WHEN EXISTS (SELECT 1 FROM `invoices` WHERE +`number` IS NOT NULL AND (`id` = NEW.`id` OR `uid` = NEW.`uid` OR `number` = NEW.`number`))
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
-- Only Forget erases one, and only if the customer was its payer.
CREATE TRIGGER `invoices_are_never_deleted` BEFORE DELETE ON `invoices`
WHEN OLD.`number` IS NOT NULL
AND NOT EXISTS (SELECT 1 FROM `customers` WHERE `id` = OLD.`customer_id` AND `forgotten_on` IS NOT NULL AND OLD.`account_id` IS NULL)
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `invoice_lines_are_never_added` BEFORE INSERT ON `invoice_lines`
WHEN EXISTS (SELECT 1 FROM `invoices` WHERE `id` = NEW.`invoice_id` AND `number` IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `invoice_lines_never_change` BEFORE UPDATE ON `invoice_lines`
WHEN EXISTS (SELECT 1 FROM `invoices` WHERE `id` = OLD.`invoice_id` AND `number` IS NOT NULL)
OR EXISTS (SELECT 1 FROM `invoices` WHERE `id` = NEW.`invoice_id` AND `number` IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `invoice_lines_are_never_deleted` BEFORE DELETE ON `invoice_lines`
WHEN EXISTS (SELECT 1 FROM `invoices` WHERE `id` = OLD.`invoice_id` AND `number` IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `credit_notes_never_change` BEFORE UPDATE ON `credit_notes`
BEGIN SELECT RAISE(ABORT, 'A credit note cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `credit_notes_are_never_deleted` BEFORE DELETE ON `credit_notes`
WHEN NOT EXISTS (SELECT 1 FROM `invoices` JOIN `customers` ON `customers`.`id` = `invoices`.`customer_id`
WHERE `invoices`.`id` = OLD.`invoice_id` AND `invoices`.`account_id` IS NULL AND `forgotten_on` IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'A credit note cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `credit_note_lines_never_change` BEFORE UPDATE ON `credit_note_lines`
BEGIN SELECT RAISE(ABORT, 'A credit note cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `credit_note_lines_are_never_deleted` BEFORE DELETE ON `credit_note_lines`
WHEN EXISTS (SELECT 1 FROM `credit_notes` WHERE `id` = OLD.`credit_note_id`)
BEGIN SELECT RAISE(ABORT, 'A credit note cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `printouts_never_change` BEFORE UPDATE ON `printouts`
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `printed_pdfs_never_change` BEFORE UPDATE ON `uploads`
WHEN EXISTS (SELECT 1 FROM `printouts` WHERE `path` = OLD.`path`)
BEGIN SELECT RAISE(ABORT, 'An issued invoice cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER `payments_never_change` BEFORE UPDATE OF `id`, `rowid`, `uid`, `kind`, `amount_pence`, `date`, `method` ON `payments`
BEGIN SELECT RAISE(ABORT, 'A payment can only be reversed'); END;
--> statement-breakpoint
CREATE TRIGGER `payments_keep_their_payer` BEFORE UPDATE OF `customer_id`, `account_id` ON `payments`
WHEN NOT (
(NEW.`customer_id` IS OLD.`customer_id` OR EXISTS (SELECT 1 FROM `merges` WHERE `kind` = 'customer' AND `gone_id` = OLD.`customer_id` AND `into_id` = NEW.`customer_id`))
AND (NEW.`account_id` IS OLD.`account_id` OR EXISTS (SELECT 1 FROM `merges` WHERE `kind` = 'account' AND `gone_id` = OLD.`account_id` AND `into_id` = NEW.`account_id`)))
BEGIN SELECT RAISE(ABORT, 'A payment can only be reversed'); END;
--> statement-breakpoint
CREATE TRIGGER `payments_are_never_deleted` BEFORE DELETE ON `payments`
WHEN NOT EXISTS (SELECT 1 FROM `customers` WHERE `id` = OLD.`customer_id` AND `forgotten_on` IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'A payment can only be reversed'); END;
--> statement-breakpoint
CREATE TRIGGER `allocations_are_never_deleted` BEFORE DELETE ON `allocations`
WHEN EXISTS (SELECT 1 FROM `payments` WHERE `id` = OLD.`payment_id`)
BEGIN SELECT RAISE(ABORT, 'A payment can only be reversed'); END;
--> statement-breakpoint
CREATE TRIGGER `allocations_never_change` BEFORE UPDATE ON `allocations`
BEGIN SELECT RAISE(ABORT, 'A payment can only be reversed'); END;
