"""Both generators on the inputs that their papers use as examples."""

import neural
from realizer import LogicalForm, Realizer

# The meaning of Figure 1 in Zhong, Stent and Swift (2006), in that paper's notation.
FIGURE_1 = """
(:sentence
  (:agent (:hyper person :value (:pronoun you :number sing))
   :verb (:hyper supply :verb-class give-13.1-1 :value give :tense present :modal can)
   :theme (:hyper social-control :det false :number sing :animacy false :concreteness false
           :status unknown :value punishment :adj capital)
   :recipient (:hyper person :number sing :animacy true :status old :value (:pronoun he))))
"""

# The facts of Figure 4 in Wang et al. (2020).
FIGURE_4 = {
    "Name_ID": "William Edward Ayrton",
    "Place of burial": "Brompton Cemetery",
    "Place of birth": "London",
    "Educated at": "University College London",
    "Date of birth": "14 September 1847",
    "Date of death": "8 November 1908",
    "Award received": "Fellow of the Royal Society",
    "Occupation": "Physicist",
    "Child": "Barbara Ayrton-Gould",
}


def main() -> None:
    realizer, form = Realizer(), LogicalForm.from_sexpr(FIGURE_1)
    print(f"From a logical form:\n  {realizer.realize(form)}\n\nIts alternatives, with log-probabilities:")
    for realization in realizer.rank(form):
        print(f"  {realization.logprob:6.2f}  {realization.text}")
    print(f"\nFrom a table:\n  {neural.describe(FIGURE_4)}")


if __name__ == "__main__":
    main()
