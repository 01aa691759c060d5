"""Drafts from a fine-tuned Hugging Face model."""

from collections.abc import Sequence
from threading import Lock
from typing import Any

import torch

from neural.writers.hf.prompts import prompt, replaced, stand_ins
from neural.writers.writer import Draft, Job
from realizer.english.lexicon import Lexicon

MAX_TOKENS = 256  # of a prompt; the TAG writes longer sentences
_BATCH_ROWS = 32
_TOKENIZING = Lock()  # a fast tokenizer keeps its padding options as state


class HuggingFaceWriter:
    """Such a model spells words itself, so nothing constrains its search and the check does all the work."""

    name = "hf"

    def __init__(self, model: Any, tokenizer: Any, lexicon: Lexicon) -> None:
        self.model, self.tokenizer, self.lexicon = model, tokenizer, lexicon

    def draft(self, jobs: Sequence[Job], beam: int, constrained: bool) -> list[list[Draft]]:
        """Decode prompts of like length together."""
        prompts = [prompt(job, self.lexicon) for job in jobs]
        with _TOKENIZING:
            plain = [stand_ins(text, self.tokenizer) for text in prompts]
            encoded = [self.tokenizer.encode(replaced(*pair)) for pair in zip(prompts, plain, strict=True)]
        order = sorted((i for i, ids in enumerate(encoded) if len(ids) <= MAX_TOKENS), key=lambda i: len(encoded[i]))
        drafts: list[list[Draft]] = [[] for _ in jobs]
        size = max(1, _BATCH_ROWS // beam)
        for batch in (order[start : start + size] for start in range(0, len(order), size)):
            for row, (text, logprob) in enumerate(self._generate([encoded[index] for index in batch], beam)):
                index = batch[row // beam]
                said = replaced(text, {stand_in: word for word, stand_in in plain[index].items()})
                if said:
                    drafts[index].append(Draft(said, logprob, own_words=True))
        return drafts

    @torch.inference_mode()
    def _generate(self, prompts: list[list[int]], beam: int) -> list[tuple[str, float]]:
        """Return `beam` texts for each prompt, with their log-probabilities."""
        longest, pad = max(map(len, prompts)), self.tokenizer.pad_token_id
        ids = torch.tensor([row + [pad] * (longest - len(row)) for row in prompts])  # (batch, source)
        output = self.model.generate(
            input_ids=ids,
            attention_mask=(ids != pad).long(),
            num_beams=beam,
            num_return_sequences=beam,
            do_sample=False,
            max_new_tokens=longest + 12,
            output_scores=True,
            return_dict_in_generate=True,
        )
        steps = self.model.compute_transition_scores(
            output.sequences, output.scores, output.get("beam_indices"), normalize_logits=beam == 1
        )  # (batch * beam, target)
        logprobs = steps.masked_fill(output.sequences[:, -steps.shape[1] :] == pad, 0).sum(1)
        with _TOKENIZING:
            texts = self.tokenizer.batch_decode(output.sequences, skip_special_tokens=True)
        return list(zip((text.strip() for text in texts), logprobs.tolist(), strict=True))
