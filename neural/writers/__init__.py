"""What drafts sentences, and the pipeline that checks each draft."""
