"""The dative alternation: the experiments of Zhong, Stent and Swift (2006), and two more."""
