- id: agent-config
  name: agent-config
  description: Catches agent settings that look effective and are not.
  entry: agent-config
  language: node
  # An edit to one file can put a finding on another, and a deleted file is never passed.
  pass_filenames: false
  always_run: true
