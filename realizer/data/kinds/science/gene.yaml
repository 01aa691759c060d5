version: 2
noun: gene
class: record
words: gene
signs: chromosome + exons | chromosome + protein | chromosome + organism | chromosome + strand | exons | expressed in | chromosome + symbol | locus + associated disease
subject: "{@symbol} | {@name}"
frames:
  symbol: "({code})"
  organism | species: "{term} {kind} | is found in the {term}"
  chromosome | chr: "lies on chromosome {code}"
  locus | cytoband: "lies at {code}"
  strand:
    say:
      - "lies on the {term} strand"
    values: {"+": "forward", "-": "reverse"}
  length: "is {measure} long | has a length of {amount}"
  exons: "has {number} exons"
  protein | product: "encodes {name}"
  function: "is involved in {term}"
  associated disease | disease: "is associated with {term}"
  expressed in | tissue: "is expressed in {term}"
  length bp: "is {number} base pairs long"
