-- A merge gives a document to another customer. That link is the one column left out here.
DROP TRIGGER `documents_never_change`;--> statement-breakpoint
CREATE TRIGGER `documents_never_change`
BEFORE UPDATE OF `id`, `rowid`, `uid`, `version`, `kind`, `number`, `date`, `work_report_id`, `author_id`, `replaces_uid`, `path`, `received_at`, `record` ON `documents`
BEGIN SELECT RAISE(ABORT, 'An issued document cannot be changed'); END;
