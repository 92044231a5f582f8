//! Opens an emulator's shared library at run time.

/// Why a file is not the library that was wanted.
#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    /// It is not a library for this computer.
    #[error(transparent)]
    Unloadable(#[from] libloading::Error),
    /// It lacks this function.
    #[error("it has no function {0}")]
    MissingFunction(&'static str),
}

/// Declares `Api`: an open library and its functions, whose names in C start with a prefix.
macro_rules! api {
    ($prefix:literal: $($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _library: libloading::Library,
        }

        impl Api {
            /// # Safety
            /// The library must be safe to load, and its functions must have the declared types.
            pub unsafe fn open(path: &std::path::Path) -> Result<Self, $crate::source::LibraryError> {
                // A bare file name would be looked for among the system's libraries.
                let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
                // SAFETY: the caller vouches for it.
                let library = unsafe { libloading::Library::new(path) }?;
                Ok(Self {
                    $($name: {
                        let name = concat!($prefix, stringify!($name));
                        let missing = $crate::source::LibraryError::MissingFunction(name);
                        // SAFETY: the caller vouches for the type, and the library is kept open.
                        *unsafe { library.get(name) }.or(Err(missing))?
                    },)*
                    _library: library,
                })
            }
        }
    };
}

pub(super) use api;
