version: 2
noun: condition
class: record
words: disease | medical condition | illness | disorder
signs: symptoms + treatment | symptoms + transmission | incubation period | icd code + symptoms | symptoms + cause | contagious | symptoms + risk factors | symptoms + mortality rate | prevalence + cause | chronic + treatment
subject: "{@name}"
frames:
  icd code | icd 10 | icd10 | icd 10 code: "(ICD code {code})"
  type | category: "{adjective} {kind} | is {adjective} | is {noun}"
  cause | pathogen | caused by: "is caused by {name}"
  body system | affects | affected organ | associated anatomy: "affects the {term}"
  symptoms | sign or symptom | common symptoms: "can cause {term}"
  transmission | spread by | transmission method: "is spread by {term}"
  contagious | infectious: "is contagious"
  chronic: "is chronic"
  incubation period | incubation: "has an incubation period of {name}"
  risk factors: "'s risk factors include {term}"
  treatment | possible treatment: "is treated with {term}"
  vaccine available | vaccine: "has a vaccine"
  prevalence: "has a prevalence of {name}"
  mortality rate | fatality rate: "has a mortality rate of {amount}"
