<!-- A word to a newcomer, just above the prompt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, text, children }: { title: string; text: string; children: Snippet } = $props();
</script>

<section class="note" aria-label="Guide">
  <div class="actions">{@render children()}</div>
  <p role="status"><b>{title}</b> {text}</p>
</section>

<style>
  .note {
    display: flow-root;
    flex: none;
    padding: 5px 4px 5px 10px;
    border-top: 2px solid var(--lit);
    font-size: 14px;
    line-height: 1.17;
    background: color-mix(in srgb, var(--lit) 9%, var(--panel));
  }
  b {
    color: var(--lit);
  }
  /* The text runs on under it. */
  .actions {
    float: right;
    margin: -2px 0 -2px 8px;
  }
  :global([data-shape='wide']) {
    .note {
      display: flex;
      flex-direction: row-reverse;
      gap: 16px;
      align-items: center;
      justify-content: space-between;
      padding: 8px 14px 8px 16px;
      font-size: 17px;
    }
    .actions {
      flex: none;
      font-size: 16px;
    }
  }
</style>
