"""Any Hugging Face sequence-to-sequence model, fine-tuned on sentences and put behind the check."""
