rules:
  unpinned-uses:
    config:
      # The workflows name releases by tag. A commit cannot hold its own hash, and users pin as their own policy says.
      policies:
        actions/*: ref-pin
        ruby/setup-ruby: ref-pin
        mamba-org/setup-micromamba: ref-pin
        OWNER/untilgreen: ref-pin
  # This asks for a deployment environment around any secret. The README's workflow takes a plain repository secret,
  # since an environment is one more thing to set up, and not every plan has them for private repositories.
  secrets-outside-env:
    disable: true
