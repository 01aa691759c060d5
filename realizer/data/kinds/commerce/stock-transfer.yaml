version: 2
noun: transfer
class: record
words: stock transfer | inventory transfer
signs: from store + to store + quantity | from store + to store + sku | from store + to store + product | product + from store | product + to store
subject: "transfer {@id} | the transfer of {@product} | the transfer"
frames:
  product | item: "is of {name}"
  quantity | units: "covers {number} units"
  from store | from warehouse | source warehouse | from location | from site | from branch: "goes from {name} to {@to store} | comes from {name}"
  to store | to warehouse | destination warehouse | to location | to site | to branch: "goes to {name}"
  requested by: "was requested by {name}"
  shipped | ship date: "was shipped on {date} | has been shipped"
  received: "was received on {date} | has been received"
  sku: {type: code, say: "is of SKU {code}"}
  date | transfer date: "is dated {date}"
