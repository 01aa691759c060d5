version: 2
noun: container
class: record
words: container | shipping container
signs: port of loading + port of discharge | cargo + customs cleared | seal number | vessel + cargo + gross weight
subject: "container {@id}"
frames:
  size: "{measure} {kind} | 's size is {code}"
  type: "is a {term} container"
  cargo | contents | commodity: "carries {term}"
  port of loading | origin port | origin | load port: "is bound from {value} to {@port of discharge:value} | was loaded in {value}"
  destination port | destination | port of discharge: "is bound for {value}"
  vessel | ship: "is aboard the {name}"
  carrier | shipping line: "is handled by {name}"
  shipper: "was sent by {name}"
  consignee: "is consigned to {name}"
  gross weight | weight: "weighs {amount}"
  eta | arrival date: "is due on {date}"
  customs cleared | cleared customs | cleared: "has been cleared by customs"
  refrigerated | reefer: "is refrigerated"
  hazardous | hazmat: "carries hazardous goods"
  seal number | seal: "has seal number {code}"
  temperature | set temperature: "is kept at {amount}"
  notes | note | comments | remarks: "has the note {quote}"
