rules:
  unpinned-uses:
    config:
      # The workflows name releases by tag. A commit cannot hold its own hash, and users pin as their own policy says.
      policies:
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
        OWNER/untilgreen: ref-pin
