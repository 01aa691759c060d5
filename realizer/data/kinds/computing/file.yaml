version: 2
noun: file
class: work
words: file | document | digital document | attachment
signs: mime type + size | path + size | extension + size | checksum + size | folder + size | uploaded by + size | path + permissions | read only + size | size + modified + owner | size + modified + format
subject: "{@name} | {@path} | file {@id}"
frames:
  name | filename: "is named {code}"
  size | content size: "{measure} {kind} | takes up {measure} | has a size of {amount}"
  format | type: "{name} {kind} | is in {name} format"
  extension | ext: "has the extension {code}"
  mime type | content type | encoding format: "has the type {code}"
  path | location: "is stored at {code}"
  folder | directory | bucket: "is stored in {code}"
  owner: "is owned by {name}"
  author | created by: "was created by {name}"
  created date | created | date created: "was created on {date}"
  uploaded by: "was uploaded by {name}"
  uploaded | upload date | uploaded at: "was uploaded on {date}"
  modified | last modified | modified date | date modified | updated date: "was last modified on {date}"
  modified by: "was last modified by {name}"
  pages: "has {number} pages"
  version: "is at version {code}"
  permissions | mode:
    type: code
    say:
      - "has the permissions {code}"
  shared with | shared: "is shared | is shared with {number} people | is shared with {name}"
  downloads: "has been downloaded {number} times"
  encrypted: "is encrypted"
  read only: "is read-only"
  checksum | hash | md5 | sha256: "has the checksum {code}"
