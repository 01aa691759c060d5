version: 2
noun: deposit
class: record
words: term deposit | fixed deposit | certificate of deposit
signs: depositor + maturity date | apy + maturity date | depositor + principal
subject: "{@depositor}'s deposit | deposit {@id}"
frames:
  depositor | holder | customer: "is held by {name}"
  principal | amount: "is for {amount}"
  bank: "is held at {name}"
  term | tenor: "runs for {measure}"
  apy: "has an APY of {amount}"
  interest rate | rate: "has an interest rate of {amount}"
  maturity date | matures | maturity: "matures on {date}"
  auto renew: "renews automatically"
