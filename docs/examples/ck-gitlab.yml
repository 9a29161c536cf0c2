# Add to .gitlab-ci.yml in a repository of Composable Kernel, and set the CI/CD variable
# TILEWORK_PACKAGE to what pip is to install: git+URL@TAG, or a wheel's URL.
# The runner needs neither a card nor ROCm.

tilework:
  image: python:3.12
  timeout: 4h
  interruptible: true
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0" # The base revision is built too.
    # GitLab caches only what lies in the project's folder.
    TILEWORK_CACHE: $CI_PROJECT_DIR/.tilework-cache
  cache:
    key: tilework
    when: always
    paths: [.tilework-cache]
  before_script:
    - pip install "${TILEWORK_PACKAGE:?set this CI/CD variable}"
  script:
    # Untracked files count as part of the change.
    - mkdir -p "$TILEWORK_CACHE" && echo '*' > "$TILEWORK_CACHE/.gitignore"
    - tilework run --cores all
      --config ck=. changed_since="$CI_MERGE_REQUEST_DIFF_BASE_SHA"
      archs=gfx90a,gfx942,gfx1100 budget=200
  artifacts:
    when: always
    expose_as: tilework report
    paths: [reports/latest/index.html]
    reports:
      junit: reports/latest/junit.xml
