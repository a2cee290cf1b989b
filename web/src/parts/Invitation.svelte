<script lang="ts">
  import type { Invite } from '../generated/api';
  import Icon from './Icon.svelte';

  let { invite, label }: { invite: Invite; label: string } = $props();
  let field: HTMLInputElement;
  let copied = $state(false);

  async function copy(): Promise<void> {
    field.select();
    // Plain HTTP on a local network has no clipboard API.
    copied = await (navigator.clipboard?.writeText(invite.url) ?? Promise.reject(new Error())).then(
      () => true,
      () => document.execCommand('copy'),
    );
  }
</script>

<div class="field">
  <label for="invitation">{label}</label>
  <div class="link">
    <input
      id="invitation"
      type="text"
      readonly
      value={invite.url}
      bind:this={field}
      onfocus={() => field.select()}
    />
    <button class="button primary" onclick={copy}>
      <Icon name={copied ? 'check' : 'link'} />
      {copied ? 'Copied' : 'Copy'}
    </button>
  </div>
  {#if invite.reach === 'computer'}
    <p class="reach">
      <Icon name="warning" /> <b>This link only works on this computer.</b> For friends on your network,
      restart Tablenaut with <code>--host 0.0.0.0</code>. Behind a tunnel or proxy, give its address with
      <code>--public-url</code>. This table will still be here.
    </p>
  {:else if invite.reach === 'network'}
    <p class="quiet">This link works on the same network as the server, such as your Wi-Fi.</p>
  {/if}
</div>

<style>
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }
  p {
    margin-top: 4px;
    font-size: 14px;
  }
  .reach {
    padding: 10px 12px;
    border-radius: 10px;
    background: #3a3320;
  }
</style>
