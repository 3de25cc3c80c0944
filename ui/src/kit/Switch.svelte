<!-- A setting that is on or off. -->
<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    name: string;
    checked: boolean;
  }

  let { label, detail, name, checked = $bindable() }: Props = $props();
</script>

<label class="row" data-testid={name}>
  <span class="grow">
    {label}
    {#if detail}<span class="soft detail">{detail}</span>{/if}
  </span>
  <input type="checkbox" role="switch" {name} bind:checked />
</label>

<style>
  label {
    min-height: var(--touch);
    cursor: pointer;
  }

  .detail {
    display: block;
  }

  input {
    flex: none;
    width: 2.75rem;
    height: 1.625rem;
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(circle, #fff 0.6rem, transparent 0.65rem) left / 1.625rem no-repeat
      var(--strong-line);
    cursor: inherit;
    transition: background-position 0.12s;
  }

  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
</style>
