"""AES-GCM and ECDH from WebCrypto. Keys and ciphertext are text."""

from base64 import b64decode, b64encode
from functools import lru_cache
from typing import Any, Final

import js

from bigtwo.net.ports import KeyPair
from bigtwo.web.bridge import plain

_NONCE_BYTES: Final = 12
_CURVE: Final = {"name": "ECDH", "namedCurve": "P-256"}


@lru_cache(maxsize=64)
def _aes(key: str) -> Any:
    uses = plain(["encrypt", "decrypt"])
    return js.crypto.subtle.importKey("raw", plain(bytes.fromhex(key)), "AES-GCM", False, uses)


async def encrypt(key: str, text: str) -> str:
    nonce = js.crypto.getRandomValues(js.Uint8Array.new(_NONCE_BYTES))
    method = plain({"name": "AES-GCM", "iv": nonce})
    sealed = await js.crypto.subtle.encrypt(method, await _aes(key), plain(text.encode()))
    return b64encode(nonce.to_bytes() + sealed.to_bytes()).decode()


async def decrypt(key: str, text: str) -> str:
    data = b64decode(text)
    method = plain({"name": "AES-GCM", "iv": data[:_NONCE_BYTES]})
    opened = await js.crypto.subtle.decrypt(method, await _aes(key), plain(data[_NONCE_BYTES:]))
    return str(opened.to_bytes().decode())


async def make_keys() -> KeyPair:
    subtle = js.crypto.subtle
    pair = await subtle.generateKey(plain(_CURVE), True, plain(["deriveBits"]))
    private = await subtle.exportKey("jwk", pair.privateKey)
    public = await subtle.exportKey("raw", pair.publicKey)
    return KeyPair(js.JSON.stringify(private), b64encode(public.to_bytes()).decode())


async def agree(private: str, public: str) -> str:
    subtle, curve = js.crypto.subtle, plain(_CURVE)
    own = await subtle.importKey("jwk", js.JSON.parse(private), curve, False, plain(["deriveBits"]))
    other = await subtle.importKey("raw", plain(b64decode(public)), curve, False, plain([]))
    shared = await subtle.deriveBits(plain({"name": "ECDH", "public": other}), own, 256)
    return str(shared.to_bytes().hex())
