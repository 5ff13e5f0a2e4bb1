# What has become of the ids that saves of the campaign may hold. An old id is never used again for something else.

# old: new. A room's entry also renames the things in it, and a file of the campaign goes by its name in the `include`.
renamed: {}

# Removed on purpose. A room's entry covers the things in it, apart from finds, logs and crew, which must be renamed.
retired: [landing-grate-1, landing-grate-2]
