version: 2
noun: account
class: record
words: account | bank account | deposit account | savings account
signs: holder + balance | balance + interest rate + opened | iban | balance + overdraft limit | balance + branch | bank + balance | apy + minimum balance | joint + balance | overdraft limit | apy | routing number | holder + interest earned | holder + portfolio value | dormant + interest rate | holder + overdrawn by | holder + cash balance | holder + overdrawn by + fees charged
subject: "{@holder}'s {@type:term} account | {@holder}'s account | account {@id} | {@name}"
frames:
  id | no | number | account no: "(number {code})"
  type: "{term} {kind} | is a {term} account"
  holder | owner | customer | account holder: "is held by {name}"
  product: "is a {name} account"
  bank | institution: "{kind} at {name} | is held at {name}"
  branch: "is held at the {name} branch"
  opened | opened date | open date | date opened | opening date: "was opened on {date}"
  balance | current balance: "has a balance of {amount}"
  available balance: "has an available balance of {amount}"
  cash balance: "has a cash balance of {amount}"
  portfolio value: "has a portfolio worth {amount}"
  overdrawn by:
    type: money
    say: "is overdrawn by {amount}"
  fees charged: "has incurred {amount} in fees"
  risk profile: "has a {term} risk profile"
  margin enabled: "allows margin trading"
  interest rate | rate: "has an interest rate of {amount}"
  apy | annual percentage yield: "has an APY of {amount}"
  interest earned ytd | ytd interest:
    type: money
    say: "has earned {amount} in interest this year"
  interest earned: "has earned {amount} in interest"
  overdraft limit | overdraft: "has an overdraft limit of {amount} | has an overdraft"
  minimum balance: "requires a minimum balance of {amount}"
  minimum deposit: "requires a minimum deposit of {amount}"
  monthly fee:
    say:
      - {when: monthly fee = 0, say: "has no monthly fee"}
      - "has a monthly fee of {amount}"
  joint: "is a joint account"
  last transaction | last activity | last transaction date: "was last used on {date}"
  frozen: "is frozen"
  dormant: "is dormant"
  paperless | paperless statements: "is paperless"
  iban: "has the IBAN {code}"
  routing number:
    type: code
    say:
      - "has the routing number {code}"
  fdic insured: "is FDIC-insured"
  last four | last 4 | last four digits | last 4 digits: {type: code, say: "has a number ending in {code}"}
