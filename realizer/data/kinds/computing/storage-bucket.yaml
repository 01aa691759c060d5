version: 2
noun: bucket
class: record
words: bucket | storage bucket
signs: objects + versioning | objects + public access
subject: "the {@name:code} bucket"
frames:
  region: "is in {code}"
  objects | object count: "holds {number} objects"
  size | total size: "takes up {measure}"
  storage class: "uses the {name} storage class"
  versioning: "has versioning enabled"
  encrypted: "is encrypted"
  public access | public: "allows public access"
