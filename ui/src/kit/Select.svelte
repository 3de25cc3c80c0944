<!-- One choice among many, in the system's own picker. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    /** The test id. */
    name: string;
    values: readonly Value[];
    text: (value: Value) => string;
    value: Value;
  }

  let { label, name, values, text, value = $bindable() }: Props = $props();
</script>

<label class="labelled">
  <span class="heading">{label}</span>
  <select class="field" data-testid={name} bind:value>
    {#each values as option (option)}<option value={option}>{text(option)}</option>{/each}
  </select>
</label>
