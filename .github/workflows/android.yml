# Plays on a real Android emulator. Start it from the Actions tab. It has been linted, and has not yet been run.
name: android
on: workflow_dispatch
permissions:
  contents: read
jobs:
  emulator:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install
        run: pip install uv && uv sync
      - name: Open KVM to this user
        run: |
          echo 'KERNEL=="kvm", GROUP="kvm", MODE="0666", OPTIONS+="static_node=kvm"' | sudo tee /etc/udev/rules.d/99-kvm.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --name-match=kvm
      - name: Boot, test and play
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          target: google_apis
          arch: x86_64
          profile: pixel_6
          disable-animations: true
          emulator-options: -no-window -gpu swiftshader_indirect -no-snapshot -noaudio -no-boot-anim
          # The action runs each line in a shell of its own, and stops at the first that fails.
          script: uv run pytest -m emulator -n0; tests=$?; uv run usersim run 'native-*' --agent reference --profile mara --device adb --out runs/android && exit $tests
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android-run
          path: runs/android
