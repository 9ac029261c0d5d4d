"""AES-GCM and ECDH from WebCrypto. Keys and ciphertext are text."""

from base64 import b64decode, b64encode
from functools import lru_cache
from typing import Any, Final

import js
from pyscript.ffi import to_js

from bigtwo.net.ports import KeyPair

_NONCE_BYTES: Final = 12
_CURVE: Final = {"name": "ECDH", "namedCurve": "P-256"}


@lru_cache(maxsize=64)
def _aes(key: str) -> Any:
    uses = to_js(["encrypt", "decrypt"])
    return js.crypto.subtle.importKey("raw", to_js(bytes.fromhex(key)), "AES-GCM", False, uses)


async def encrypt(key: str, text: str) -> str:
    nonce = js.crypto.getRandomValues(js.Uint8Array.new(_NONCE_BYTES))
    method = to_js({"name": "AES-GCM", "iv": nonce})
    sealed = await js.crypto.subtle.encrypt(method, await _aes(key), to_js(text.encode()))
    return b64encode(nonce.to_bytes() + sealed.to_bytes()).decode()


async def decrypt(key: str, text: str) -> str:
    data = b64decode(text)
    method = to_js({"name": "AES-GCM", "iv": data[:_NONCE_BYTES]})
    opened = await js.crypto.subtle.decrypt(method, await _aes(key), to_js(data[_NONCE_BYTES:]))
    return str(opened.to_bytes().decode())


async def make_keys() -> KeyPair:
    subtle = js.crypto.subtle
    pair = await subtle.generateKey(to_js(_CURVE), True, to_js(["deriveBits"]))
    private = await subtle.exportKey("jwk", pair.privateKey)
    public = await subtle.exportKey("raw", pair.publicKey)
    return KeyPair(js.JSON.stringify(private), b64encode(public.to_bytes()).decode())


async def agree(private: str, public: str) -> str:
    subtle, curve = js.crypto.subtle, to_js(_CURVE)
    own = await subtle.importKey("jwk", js.JSON.parse(private), curve, False, to_js(["deriveBits"]))
    other = await subtle.importKey("raw", to_js(b64decode(public)), curve, False, to_js([]))
    shared = await subtle.deriveBits(to_js({"name": "ECDH", "public": other}), own, 256)
    return str(shared.to_bytes().hex())
