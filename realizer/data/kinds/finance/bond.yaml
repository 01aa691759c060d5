version: 2
noun: bond
class: product
words: bond | note | fixed income
signs: coupon + maturity date | face value + maturity date | yield to maturity | issuer + coupon | callable | face value + yield | isin + maturity date
subject: "{@name} | the {@issuer} bond | bond {@isin} | bond {@id}"
frames:
  type: "{term} {kind} | is a {term} bond"
  issuer: "was issued by {name}"
  issue date | issued: "was issued on {date}"
  face value | par value | par | principal: "has a face value of {amount}"
  coupon | coupon rate | interest rate: "pays a coupon of {amount}"
  payment frequency | coupon frequency | frequency: "makes {term} payments"
  maturity date | maturity | matures: "matures on {date}"
  term | tenor: "has a term of {amount}"
  price: "is priced at {amount}"
  yield to maturity | ytm: "has a yield to maturity of {amount}"
  yield | current yield: "yields {amount}"
  duration: "has a duration of {amount}"
  credit rating | rating: "is rated {code}"
  callable: "is callable"
  tax exempt: "is tax-exempt"
  isin: "has the ISIN {code}"
  cusip: "has the CUSIP {code}"
