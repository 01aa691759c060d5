"""The dative choice for verbs that training never saw: ten folds, each of which holds out whole verbs."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from benchmarks.dative.data import FOLDS, gold_and_parsed, parsed_files, print_table
from grammars.dative.examples import Example
from grammars.dative.training import train
from realizer.discourse.choice import Chooser
from realizer.english.lexicon import Lexicon

Predictions = list[tuple[Example, float]]  # each with its probability of V-NP-NP


def without_profiles(examples: Sequence[Example]) -> list[Example]:
    """Return what weights of version 1 learn from: alternating verbs, known by their commonest sense's class alone."""
    return [each._replace(situation=each.situation._replace(profile=None)) for each in examples if each.alternating]


def held_out(tests: Sequence[Example], training: Sequence[Example], lexicon: Lexicon) -> Predictions:
    """Predict each test example with a gate and a classifier that were made without its verb."""
    predictions = []
    for _, unseen in GroupKFold(FOLDS).split(tests, groups=[each.situation.verb for each in tests]):
        verbs = {tests[i].situation.verb for i in unseen}
        model = train([each for each in training if each.situation.verb not in verbs], lexicon)
        chooser = Chooser(lexicon, "dialog", model=model)
        predictions += [(tests[i], dict(chooser.weigh(tests[i].situation).options).get("np", 0.0)) for i in unseen]
    return predictions


def scores(predictions: Predictions) -> tuple[object, ...]:
    """Return the accuracy over examples; then accuracy, Brier score and ROC area with each verb counting alike."""
    counts = Counter(example.situation.verb for example, _ in predictions)
    weights = [1 / counts[example.situation.verb] for example, _ in predictions]
    truths, chances = [example.option == "np" for example, _ in predictions], [chance for _, chance in predictions]
    hits = [(chance >= 0.5) == truth for truth, chance in zip(truths, chances, strict=True)]
    brier = fmean([(chance - truth) ** 2 for truth, chance in zip(truths, chances, strict=True)], weights)
    area = roc_auc_score(truths, chances, sample_weight=weights)
    return 100 * fmean(hits), 100 * fmean(hits, weights), f"{brier:.3f}", f"{area:.3f}"


def print_held_out(gold: Sequence[Example], parsed: Sequence[Example], lexicon: Lexicon) -> None:
    tests, more = ([each for each in group if each.situation.point == "dative"] for group in (gold, parsed))
    dialog = [each for each in more if each.situation.genre == "dialog"]
    trainings = {
        "version 1: alternating verbs, no profiles": without_profiles(tests + dialog),
        "every verb, with profiles": tests + dialog,
        "and parsed text, as shipped": tests + more,
    }
    rows = [(name, *scores(held_out(tests, training, lexicon))) for name, training in trainings.items()]
    title = f"{len(tests):,} datives of {len({each.situation.verb for each in tests})} verbs, with verbs held out"
    print_table(title, ("Model", "Accuracy", "Accuracy by verb", "Brier by verb", "ROC area by verb"), rows)


def main() -> None:
    lexicon = Lexicon()
    print_held_out(*gold_and_parsed(parsed_files(__doc__), lexicon), lexicon)


if __name__ == "__main__":
    main()
