//! One advertised service, registered straight through `dns_sd.h` and with no callback.
//!
//! async-dnssd frees its callback's state after the first answer. The daemon answers again when another device claims
//! the name, so anyone on the network could crash the app.
#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_void};
use std::io;
use std::ptr::{null, null_mut};

use async_dnssd::{Error, Interface, TxtRecord};

use super::{DOMAIN, SERVICE};

// async-dnssd links the library.
unsafe extern "C" {
    fn DNSServiceRegister(
        service: *mut *mut c_void,
        flags: u32,
        interface: u32,
        name: *const c_char,
        kind: *const c_char,
        domain: *const c_char,
        host: *const c_char,
        big_endian_port: u16,
        txt_length: u16,
        txt: *const c_void,
        callback: *const c_void,
        context: *mut c_void,
    ) -> i32;
    fn DNSServiceUpdateRecord(
        service: *mut c_void,
        record: *mut c_void,
        flags: u32,
        length: u16,
        data: *const c_void,
        time_to_live: u32,
    ) -> i32;
    fn DNSServiceRefDeallocate(service: *mut c_void);
}

/// The daemon picks the host's label, settles a clash of names, and says goodbye when this is dropped.
pub(super) struct Registration(*mut c_void);

// SAFETY: the library asks only that one thread at a time uses a reference.
unsafe impl Send for Registration {}

impl Registration {
    pub(super) fn new(interface: Interface, name: &str, port: u16, txt: &TxtRecord) -> io::Result<Registration> {
        let (name, kind, domain) = (CString::new(name)?, CString::new(SERVICE)?, CString::new(DOMAIN)?);
        let (length, data) = raw_parts(txt)?;
        let mut service = null_mut();
        // SAFETY: the strings and the record outlive the call, which copies them. Each null is one that is allowed.
        Error::from(unsafe {
            DNSServiceRegister(
                &mut service,
                0,
                interface.into_raw(),
                name.as_ptr(),
                kind.as_ptr(),
                domain.as_ptr(),
                null(),
                port.to_be(),
                length,
                data,
                null(),
                null_mut(),
            )
        })?;
        Ok(Registration(service))
    }

    pub(super) fn update(&mut self, txt: &TxtRecord) -> io::Result<()> {
        let (length, data) = raw_parts(txt)?;
        // SAFETY: the reference is live. A null record means the service's TXT, and 0 the default time to live.
        Ok(Error::from(unsafe { DNSServiceUpdateRecord(self.0, null_mut(), 0, length, data, 0) })?)
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        // SAFETY: the reference is live, and is not used again.
        unsafe { DNSServiceRefDeallocate(self.0) }
    }
}

fn raw_parts(txt: &TxtRecord) -> io::Result<(u16, *const c_void)> {
    Ok((txt.rdata().len().try_into().map_err(io::Error::other)?, txt.rdata().as_ptr().cast()))
}
