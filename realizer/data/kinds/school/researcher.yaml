version: 2
noun: academic
class: person
words: researcher | professor | scientist | academic | faculty member
signs: tenured + rank | h index | tenured + department | research area + publications | office hours + department | orcid + institution | research area + institution | research area + rank | research area + department | publications + citations | orcid | office hours + office
subject: "{@name}"
frames:
  rank | academic rank: "is {noun}"
  position | job title: "is {noun}"
  institution | university | affiliation: "{kind} at {value} | works at {value}"
  department: "works in the {name} department"
  research area | research interests | specialization | research field: "specializes in {term}"
  field: "specializes in {term}"
  tenured | tenure: "has tenure"
  publications | papers: "has {number} publications"
  citations: "has {number} citations"
  h index | hindex: "has an h-index of {number}"
  courses | courses taught: "teaches {number} courses | teaches {name}"
  office: "has an office in {name}"
  office hours: "holds office hours {name}"
  orcid | orcid id: "(ORCID {code})"
  joined | start year | hire date: "joined on {date}"
