<!-- The seal and the name, with a few buttons: the top of a first screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../locales/messages.svelte';
  import seal from './seal.svg?raw';

  let { children }: { children: Snippet } = $props();
</script>

<header>
  <!-- As an image it would come a frame late, in a document of its own. -->
  <!-- eslint-disable-next-line svelte/no-at-html-tags -->
  <span aria-hidden="true">{@html seal}</span>
  <h1 class="grow">{t('app-name')}</h1>
  {@render children()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 3.25rem;
  }

  span {
    display: grid;
    flex: none;
    width: 2.375rem;
    height: 2.375rem;
    margin-right: 0.625rem;
  }
</style>
