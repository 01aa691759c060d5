version: 2
noun: scan
class: record
words: imaging study | radiology report
signs: modality + body part | radiologist
subject: "{@patient}'s {@modality:code} scan | {@patient}'s scan | scan {@id}"
frames:
  patient: "was done for {name}"
  modality: "used {code}"
  body part | body region: "covered the {term}"
  date | study date: "was done on {date}"
  contrast | with contrast: "used contrast"
  finding | impression: "showed {term}"
  radiologist | read by: "was read by {name}"
  ordered by | referring physician: "was ordered by {name}"
