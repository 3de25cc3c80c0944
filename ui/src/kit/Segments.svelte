<!-- One choice among a few, side by side. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    /** Each option's test id is `name-value`. */
    name: string;
    options: readonly { value: Value; label: string; caption?: string }[];
    value: Value;
  }

  let { label, name, options, value = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend class="heading">{label}</legend>
  <div class="track">
    {#each options as option (option.value)}
      <label data-testid="{name}-{option.value}">
        <input type="radio" {name} value={option.value} bind:group={value} />
        <span>
          {#if option.caption}<small>{option.caption}</small>{/if}{option.label}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.3rem;
    padding: 0;
  }

  .track {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 0;
    min-width: max(var(--touch), var(--least-segment, 0%));
    min-height: var(--touch);
    padding: 0.1875rem;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  span {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding: 0.25rem;
    border-radius: calc(var(--radius) - 0.1875rem);
    color: var(--soft);
    font-size: 0.875rem;
    line-height: 1.15;
    text-align: center;
  }

  input:checked + span {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--strong-line);
    color: var(--ink);
    font-weight: 600;
  }

  input:focus-visible + span {
    outline: 2px solid var(--accent);
  }
</style>
