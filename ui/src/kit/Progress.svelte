<!-- How far some long work has got. -->
<script lang="ts">
  /** `share` runs from 0 to 1. */
  let { label, share }: { label: string; share: number } = $props();
</script>

<label class="labelled" data-testid="work">
  <span class="soft">{label}</span>
  <progress value={share || undefined}></progress>
</label>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
