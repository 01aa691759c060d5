version: 2
noun: test
class: record
words: germination test
signs: seeds tested + germination | seeds tested + germinated
subject: "the test of seed lot {@seed lot:code} | the germination test"
frames:
  seed lot: "covered seed lot {code}"
  crop: "was on {term}"
  seeds tested: "used {number} seeds"
  germinated: "produced {number} seedlings"
  germination | germination rate: "gave a germination rate of {amount}"
